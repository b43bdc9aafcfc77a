# Only `./run bench` and the lint build these.
if(NOT CMAKE_BUILD_TYPE STREQUAL Lint)
  set(on_request EXCLUDE_FROM_ALL)
endif()

add_executable(engine_bench ${on_request} book.cpp main.cpp maker.cpp measure.cpp memory.cpp peers.cpp puzzles.cpp ratings.cpp scaling.cpp textbook.cpp)
target_link_libraries(engine_bench PRIVATE clew_storage Boost::headers PkgConfig::Cairo)
target_compile_definitions(engine_bench PRIVATE CLEW_MAZE_PROGRAM="$<TARGET_FILE:maze>" CLEW_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")

add_custom_target(benchmarks)
add_dependencies(benchmarks engine_bench maze)

# It needs an X server and /proc, which a Mac does not have.
if(NOT APPLE)
  add_executable(window_bench ${on_request} frames.cpp)
  target_link_libraries(window_bench PRIVATE clew_app clew_platform)
  target_compile_definitions(window_bench PRIVATE CLEW_PROGRAM="$<TARGET_FILE:clew>")
  add_dependencies(window_bench clew)
  add_dependencies(benchmarks window_bench)
endif()
