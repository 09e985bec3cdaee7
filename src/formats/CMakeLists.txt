find_package(ICU REQUIRED COMPONENTS uc)
find_package(EXPAT REQUIRED)
find_package(nlohmann_json REQUIRED)
find_library(HOJIN_CSV csv REQUIRED)

hojin_folder(formats)
target_link_libraries(hojin_formats PUBLIC hojin_sudoku hojin_queens)
target_link_libraries(hojin_formats PRIVATE ICU::uc EXPAT::EXPAT nlohmann_json::nlohmann_json ${HOJIN_CSV})
