# Each NAME_fuzz.cpp is the target fuzz_NAME. A build with tests only compiles them, so that they stay current.
file(GLOB sources CONFIGURE_DEPENDS *_fuzz.cpp)

# Only the parsers are instrumented. The solvers, which no target runs, would take minutes to compile so.
set(checks -O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS -fsanitize=fuzzer,address,undefined
           -fno-sanitize=vptr,function -fno-sanitize-recover=all)
if(HOJIN_BUILD_FUZZERS)
  target_compile_options(hojin_formats PRIVATE ${checks})
  target_link_options(hojin_formats INTERFACE ${checks})
  set_target_properties(hojin_formats PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12)
endif()

foreach(source ${sources})
  string(REGEX REPLACE ".*/(.*)_fuzz.cpp" "fuzz_\\1" target ${source})
  if(HOJIN_BUILD_FUZZERS)
    add_executable(${target} ${source})
  else()
    add_library(${target} OBJECT ${source})
  endif()
  hojin_configure(${target})
  target_compile_options(${target} PRIVATE -O1)
  target_link_libraries(${target} PRIVATE hojin_formats)
endforeach()
