hojin_folder(latin)
target_link_libraries(hojin_latin PUBLIC hojin_core)
