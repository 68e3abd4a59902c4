add_executable(sweeps
  main.cpp arena.cpp oracle.cpp report.cpp flights.cpp missile_sweeps.cpp turret_sweeps.cpp)
target_link_libraries(sweeps PRIVATE test_support)
add_dependencies(tests sweeps)

foreach(sweep hits quiet fairness aim keep-out steering)
  add_test(NAME sweep-${sweep} COMMAND sweeps 1000 ${sweep})
endforeach()

add_custom_target(full-sweeps COMMAND sweeps 100000 USES_TERMINAL)
