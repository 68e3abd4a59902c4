file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(sweeps ${sources})
target_link_libraries(sweeps PRIVATE test_support)
add_dependencies(tests sweeps)

foreach(sweep hits quiet aim decoy fairness promises open gate shells lit dodges cue keep-out steering)
  add_test(NAME sweep-${sweep} COMMAND sweeps 1000 ${sweep})
endforeach()

add_custom_target(full-sweeps COMMAND sweeps 100000 USES_TERMINAL)
