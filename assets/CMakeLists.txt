# The game looks for its files in share/clew: beside the program in the build folder, and beside the
# program's folder once it is installed.
set(share "${PROJECT_BINARY_DIR}/share/clew")

set(font_folders /usr/share/fonts /usr/local/share/fonts "$ENV{HOME}/.local/share/fonts"
                 "$ENV{HOME}/Library/Fonts" /Library/Fonts /System/Library/Fonts/Supplemental)

# Copies the first of the named font files that this system has. Not cached, so that Inter takes over
# from a stand-in as soon as it is installed.
function(clew_font weight)
  find_file(font NAMES ${ARGN} PATHS ${font_folders}
            PATH_SUFFIXES opentype/inter truetype/inter inter truetype/dejavu dejavu TTF NO_DEFAULT_PATH NO_CACHE)
  if(NOT font)
    message(FATAL_ERROR "No font found: install Inter (fonts-inter), DejaVu Sans or Arial")
  endif()
  configure_file("${font}" "${share}/fonts/${weight}" COPYONLY NO_SOURCE_PERMISSIONS)
  cmake_path(GET font FILENAME name)
  set(${weight}_font "${name}" PARENT_SCOPE)
endfunction()

clew_font(regular Inter-Medium.otf Inter-Medium.ttf DejaVuSans.ttf Arial.ttf)
clew_font(bold Inter-Bold.otf Inter-Bold.ttf DejaVuSans-Bold.ttf "Arial Bold.ttf")

# A copy of the font must travel with its licence, which its package keeps apart from it.
if(regular_font MATCHES "^Inter")
  set(licence /usr/share/doc/fonts-inter/copyright)
elseif(regular_font MATCHES "^DejaVu")
  set(licence /usr/share/doc/fonts-dejavu-core/copyright)
endif()
if(EXISTS "${licence}")
  configure_file("${licence}" "${share}/fonts/LICENSE" COPYONLY)
else()
  file(REMOVE "${share}/fonts/LICENSE")
  message(STATUS "No licence file found for ${regular_font}: add it before you pass on an installed copy")
endif()

# icon.bmp is clew.svg at 64 pixels, in the one picture format that SDL reads by itself.
configure_file(icon.bmp "${share}/icon.bmp" COPYONLY)

# A link is never out of date, whichever levels are added, changed or removed.
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/levels" "${share}/levels" SYMBOLIC)

install(DIRECTORY "${share}/fonts" "${PROJECT_SOURCE_DIR}/levels" DESTINATION share/clew)
install(FILES icon.bmp DESTINATION share/clew)
install(FILES clew.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES clew.desktop DESTINATION share/applications)

file(GLOB man_pages CONFIGURE_DEPENDS "man/*.[1-9]")
foreach(page IN LISTS man_pages)
  string(REGEX MATCH ".$" section "${page}")
  install(FILES "${page}" DESTINATION share/man/man${section})
endforeach()
