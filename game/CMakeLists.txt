pkg_check_modules(Fontconfig REQUIRED IMPORTED_TARGET fontconfig)
pkg_check_modules(FriBidi REQUIRED IMPORTED_TARGET fribidi)

clew_library(clew_system system clew_engine Threads::Threads)
clew_library(clew_model model clew_system)
clew_library(clew_pictures pictures clew_engine PkgConfig::Cairo PkgConfig::Decoder)
clew_library(clew_storage storage clew_model clew_pictures nlohmann_json::nlohmann_json)
clew_library(clew_ui ui clew_engine)
clew_library(clew_view view clew_ui clew_model)
clew_library(clew_shell shell clew_view clew_storage)
clew_library(clew_screens screens clew_shell)
clew_library(clew_app app clew_screens)
clew_library(clew_platform platform/sdl clew_ui PkgConfig::SDL PkgConfig::Fontconfig PkgConfig::FriBidi Threads::Threads)

add_executable(clew main.cpp)
target_link_libraries(clew PRIVATE clew_app clew_platform CLI11::CLI11)

file(GLOB maze_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(maze ${maze_sources})
target_link_libraries(maze PRIVATE clew_storage CLI11::CLI11)

set_source_files_properties(main.cpp cli/arguments.cpp screens/about/about_screen.cpp
                            PROPERTIES COMPILE_DEFINITIONS CLEW_VERSION="${PROJECT_VERSION}")

# For a short first build: several sources share one reading of the headers, and code that is never the
# bottleneck is optimised less.
if(NOT CMAKE_UNITY_BUILD)
  set_target_properties(clew_system clew_model clew_storage clew_ui clew_view clew_shell clew_screens clew_app clew_platform
                        PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 8)
endif()
foreach(library clew_storage clew_shell clew_screens clew_app)
  target_compile_options(${library} PRIVATE $<$<CONFIG:Release>:-O2>)
endforeach()
set_source_files_properties(main.cpp cli/arguments.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
