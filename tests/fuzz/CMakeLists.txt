# Always defined, so that the lint sees them. The programs need the flags that ./run sets.
add_library(fuzz_targets OBJECT level_fuzzer.cpp replay_fuzzer.cpp fuzzing.cpp)
target_include_directories(fuzz_targets PRIVATE ..)
target_link_libraries(fuzz_targets PRIVATE pd_profile pd_pilot)

if(NOT CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  return()
endif()

# toml++ is compiled in, so that the fuzzer sees inside the parser too.
set_source_files_properties(${PROJECT_SOURCE_DIR}/src/io/toml.cpp TARGET_DIRECTORY pd_io
  PROPERTIES COMPILE_OPTIONS "-UTOML_HEADER_ONLY;-UTOML_SHARED_LIB")

foreach(subject level replay)
  add_executable(${subject}_fuzzer ${subject}_fuzzer.cpp fuzzing.cpp ../support/random_level.cpp)
  target_include_directories(${subject}_fuzzer PRIVATE ..)
  target_link_libraries(${subject}_fuzzer PRIVATE pd_profile pd_pilot)
  target_link_options(${subject}_fuzzer PRIVATE -fsanitize=fuzzer)
endforeach()
