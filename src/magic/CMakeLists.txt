hojin_folder(magic)
target_link_libraries(hojin_magic PUBLIC hojin_latin)
