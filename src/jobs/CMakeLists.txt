hojin_folder(jobs)
target_link_libraries(hojin_jobs PUBLIC hojin_core)
