hojin_folder(render)
target_link_libraries(hojin_render PUBLIC hojin_core)
