pkg_check_modules(Fontconfig REQUIRED IMPORTED_TARGET fontconfig)

clew_library(clew_model model clew_engine Threads::Threads)
target_link_libraries(clew_storage PUBLIC clew_model nlohmann_json::nlohmann_json)
clew_library(clew_ui ui)
clew_library(clew_screens screens clew_ui clew_storage)
clew_library(clew_platform platform clew_ui PkgConfig::SDL PkgConfig::Fontconfig Threads::Threads)
# Most of the time that a small source takes goes on the standard headers, so several are compiled as one.
if(NOT CMAKE_UNITY_BUILD)
  set_target_properties(clew_model clew_ui clew_screens clew_platform PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 8)
endif()
target_compile_options(clew_screens PRIVATE $<$<CONFIG:Release>:-O2>)

add_executable(clew main.cpp)
target_link_libraries(clew PRIVATE clew_screens clew_platform CLI11::CLI11)
target_compile_definitions(clew PRIVATE CLEW_VERSION="${PROJECT_VERSION}")
target_compile_options(clew PRIVATE $<$<CONFIG:Release>:-O1>)
