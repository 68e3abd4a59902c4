add_executable(balance balance.cpp games.cpp)
target_link_libraries(balance PRIVATE test_support Threads::Threads)

# Thousands of whole games: too slow under the sanitizers, which see the same code in other tests.
if(CMAKE_BUILD_TYPE STREQUAL "Release")
  add_dependencies(tests balance)
  add_test(NAME balance COMMAND balance)
  set_tests_properties(balance PROPERTIES COST 100)
endif()
