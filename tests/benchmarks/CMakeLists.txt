find_package(benchmark QUIET)
if(NOT benchmark_FOUND)
  message(STATUS "Google Benchmark not found: guidance_benchmarks is left out")
  return()
endif()

add_executable(guidance_benchmarks guidance_benchmarks.cpp baselines.cpp)
target_link_libraries(guidance_benchmarks PRIVATE pd_guidance benchmark::benchmark)
add_dependencies(tests guidance_benchmarks)
