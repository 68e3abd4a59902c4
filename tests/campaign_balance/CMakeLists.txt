# Too slow for CI at the seeds that its targets need, so it is only built there.
add_executable(campaign-balance main.cpp)
target_link_libraries(campaign-balance PRIVATE test_support)
add_dependencies(measures campaign-balance)
