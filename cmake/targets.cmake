# Gives a target of ours its warnings and the view of the private headers.
function(hojin_configure target)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${target} PRIVATE fmt::fmt)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow $<$<BOOL:${HOJIN_WERROR}>:-Werror>)
  # Optimising instrumented code takes minutes, which only the searches repay.
  if(CMAKE_BUILD_TYPE STREQUAL Sanitize AND NOT target MATCHES "_(core|sudoku|latin|magic|queens)$")
    target_compile_options(${target} PRIVATE -O0)
  endif()
  # Highway's headers alone, for three paths: portable, AVX2, and AVX-512 as of Ice Lake.
  target_compile_definitions(${target} PRIVATE
    HWY_WANT_AVX3_DL HWY_IS_DEBUG_BUILD=0 "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SSE4|HWY_AVX3)")
endfunction()

# Makes the target hojin_<name> from the sources under the current folder.
function(hojin_folder name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(hojin_${name} STATIC ${sources})
  hojin_configure(hojin_${name})
  target_compile_features(hojin_${name} PUBLIC cxx_std_20)
  target_include_directories(hojin_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  # A kernel includes itself once per code path, so it cannot share a unity file.
  list(FILTER sources INCLUDE REGEX "_kernel\\.cpp$")
  set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  if(CMAKE_BUILD_TYPE STREQUAL Sanitize)
    # Tracking scopes would keep every vector in memory, and double the time that a kernel takes to compile.
    set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS -fno-sanitize-address-use-after-scope)
  endif()
endfunction()
