find_package(SQLite3 REQUIRED)
find_package(ZLIB REQUIRED)

hojin_folder(jobs)
target_link_libraries(hojin_jobs PUBLIC hojin_core hojin_latin hojin_magic hojin_queens
                                 PRIVATE SQLite::SQLite3 ZLIB::ZLIB Threads::Threads)
