if(WIN32)
  set(CMAKE_INSTALL_BINDIR .)
  set(CMAKE_INSTALL_DOCDIR manual)
  install(FILES copyright DESTINATION licences RENAME towerlab.txt)
  install(FILES ../resources/fonts/LICENSE DESTINATION licences RENAME inter.txt)
  install(FILES ../resources/icons/LICENSE DESTINATION licences RENAME lucide.txt)
endif()
include(GNUInstallDirs)

set_target_properties(towerlab PROPERTIES WIN32_EXECUTABLE ON MACOSX_BUNDLE ON MACOSX_BUNDLE_BUNDLE_NAME towerlab)
install(TARGETS towerlab towerlab-cli BUNDLE DESTINATION .)
install(FILES ../README.md ../CHANGELOG.md ../CITATION.cff TYPE DOC)
install(DIRECTORY ../docs ../examples ../protocols ../schema TYPE DOC)

if(NOT WIN32)
  install(FILES ../resources/fonts/LICENSE TYPE DOC RENAME copyright-inter)
  install(FILES ../resources/icons/LICENSE TYPE DOC RENAME copyright-lucide)
endif()

if(NOT UNIX OR APPLE)
  return()
endif()

set(data ${CMAKE_INSTALL_DATADIR})
install(FILES towerlab.desktop DESTINATION ${data}/applications)
install(FILES towerlab.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES example.towerlab.towerlab.metainfo.xml DESTINATION ${data}/metainfo)
foreach(program towerlab towerlab-cli)
  install(FILES completion.bash DESTINATION ${data}/bash-completion/completions RENAME ${program})
endforeach()
install(FILES copyright TYPE DOC)
foreach(package nlohmann-json3-dev libcli11-dev libboost-dev libeigen3-dev libfast-float-dev)
  install(FILES /usr/share/doc/${package}/copyright TYPE DOC RENAME copyright-${package} OPTIONAL)
endforeach()

# Made at installation from the programs' own --help, so that they cannot fall behind.
install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND \"${CMAKE_CURRENT_SOURCE_DIR}/make-pages\"
              \"$<TARGET_FILE_DIR:towerlab>\" \"${CMAKE_CURRENT_BINARY_DIR}/pages\")")
set(pages ${CMAKE_CURRENT_BINARY_DIR}/pages)
install(FILES ${pages}/towerlab.1.gz ${pages}/towerlab-cli.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${pages}/changelog.gz TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The towerlab maintainers <maintainers@towerlab.example>" CACHE STRING "Who answers for the package")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Tower of Hanoi and Tower of London tests")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "towerlab gives, times and scores two tests of planning. It keeps each
participant's history, prints reports, and exports to statistics packages.
It supports a qualified person's judgement, and is not a medical device.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads these while it runs, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6sql6-sqlite, qt6-qpa-plugins, fonts-noto-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-cjk, qt6-speech-speechd-plugin, qt6-translations-l10n")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_STRIP_FILES ON)
set(CPACK_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
include(CPack)
