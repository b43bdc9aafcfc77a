include(cli/programs.cmake OPTIONAL)
include(window.cmake OPTIONAL)
