file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(sweeps ${sources})
target_link_libraries(sweeps PRIVATE test_support)
add_dependencies(tests sweeps)

# The sanitizers need only a glance, to see each path taken.
set(size $<IF:$<CONFIG:Sanitize>,100,1000>)
foreach(sweep hits quiet aim decoy fairness promises open gate shells lit dodges cue keep-out steering)
  add_test(NAME sweep-${sweep} COMMAND sweeps ${size} ${sweep})
endforeach()

add_custom_target(full-sweeps COMMAND sweeps 100000 USES_TERMINAL)
