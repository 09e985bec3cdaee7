find_package(TBB REQUIRED)
find_package(nlohmann_json REQUIRED)
find_path(HOJIN_BOOST_INCLUDE boost/multiprecision/cpp_int.hpp REQUIRED)
find_path(HOJIN_HIGHWAY_INCLUDE hwy/highway.h REQUIRED)
find_library(HOJIN_CADICAL cadical REQUIRED)

hojin_folder(core)
target_include_directories(hojin_core SYSTEM PUBLIC $<BUILD_INTERFACE:${HOJIN_HIGHWAY_INCLUDE}>
                                             PRIVATE ${HOJIN_BOOST_INCLUDE})
target_link_libraries(hojin_core PRIVATE TBB::tbb nlohmann_json::nlohmann_json Threads::Threads ${HOJIN_CADICAL})
set_source_files_properties(isa.cpp PROPERTIES COMPILE_DEFINITIONS HOJIN_VERSION="${PROJECT_VERSION}")
