add_executable(verify-replays main.cpp ${PROJECT_SOURCE_DIR}/src/app/commands/verify.cpp)
target_link_libraries(verify-replays PRIVATE pd_replay nlohmann_json::nlohmann_json)
