add_executable(film-demo highlight.cpp main.cpp)
target_link_libraries(film-demo PRIVATE pd_profile pd_pilot pd_scene)
