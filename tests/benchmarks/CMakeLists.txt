find_package(benchmark QUIET)
if(NOT benchmark_FOUND)
  message(STATUS "Google Benchmark not found: the benchmarks are left out")
  return()
endif()

add_executable(guidance_benchmarks guidance_benchmarks.cpp baselines.cpp)
target_link_libraries(guidance_benchmarks PRIVATE pd_guidance benchmark::benchmark)
add_dependencies(tests guidance_benchmarks)

add_executable(replay_benchmarks replay_benchmarks.cpp)
target_link_libraries(replay_benchmarks PRIVATE pd_profile pd_pilot benchmark::benchmark)
target_compile_definitions(replay_benchmarks PRIVATE PD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(tests replay_benchmarks)
