hojin_folder(sudoku)
target_link_libraries(hojin_sudoku PUBLIC hojin_core)
