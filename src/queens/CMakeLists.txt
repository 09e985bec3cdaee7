hojin_folder(queens)
target_link_libraries(hojin_queens PUBLIC hojin_core)
