file(GLOB fuzzer_sources CONFIGURE_DEPENDS *_fuzzer.cpp)
if(NOT TARGET CLI11::CLI11) # as in a headless build
  find_package(CLI11 QUIET)
endif()

add_library(fuzzing STATIC fuzzing.cpp ../support/random_level.cpp)
target_include_directories(fuzzing PUBLIC ..)
target_compile_definitions(fuzzing PUBLIC "PD_CAMPAIGN_DIR=\"${PROJECT_SOURCE_DIR}/levels/campaign\"")
target_link_libraries(fuzzing PUBLIC pd_editor nlohmann_json::nlohmann_json
                      $<TARGET_NAME_IF_EXISTS:CLI11::CLI11>)

# Always defined, so that the lint sees them. The programs need the flags that ./run sets.
add_library(fuzz_targets OBJECT ${fuzzer_sources})
target_link_libraries(fuzz_targets PRIVATE fuzzing)
set_target_properties(fuzz_targets PROPERTIES UNITY_BUILD OFF)

if(NOT CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  return()
endif()

# toml++ is compiled in, so that the fuzzer sees inside the parser too.
set_source_files_properties(${PROJECT_SOURCE_DIR}/src/io/toml.cpp TARGET_DIRECTORY pd_io
  PROPERTIES COMPILE_OPTIONS "-UTOML_HEADER_ONLY;-UTOML_SHARED_LIB")

foreach(source ${fuzzer_sources})
  cmake_path(GET source STEM program)
  add_executable(${program} ${source})
  target_link_libraries(${program} PRIVATE fuzzing)
  target_link_options(${program} PRIVATE -fsanitize=fuzzer)
endforeach()

# The rest of app needs SDL.
set(app ${PROJECT_SOURCE_DIR}/src/app)
target_sources(link_fuzzer PRIVATE ${app}/command_line.cpp)
target_sources(pipe_fuzzer PRIVATE ${app}/commands/pipe_pilot.cpp ${app}/commands/trace.cpp)

# A headless build has no zip library of its own.
include(Minizip)
file(GLOB transfer_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/transfer/*.cpp)
target_sources(import_fuzzer PRIVATE ${transfer_sources})
target_link_libraries(import_fuzzer PRIVATE minizip::minizip)
