add_executable(balance balance.cpp)
target_link_libraries(balance PRIVATE test_support Threads::Threads)
add_dependencies(tests balance)

# Some 2,500 whole games: too slow under the sanitizers, which see the same code in other tests.
if(CMAKE_BUILD_TYPE STREQUAL "Release")
  add_test(NAME balance COMMAND balance)
endif()
