pkg_check_modules(HOJIN_CAIRO REQUIRED IMPORTED_TARGET GLOBAL cairo>=1.16 fontconfig)

hojin_folder(render)
target_link_libraries(hojin_render PUBLIC hojin_core PRIVATE PkgConfig::HOJIN_CAIRO)
include(page/page.cmake)
