# The program finds share/railhead from its own path, so any prefix works, and so does moving it.
set(share "${RAILHEAD_ASSETS}/share/railhead")
install(DIRECTORY content DESTINATION share/railhead PATTERN words EXCLUDE)
install(DIRECTORY "${share}/lexicon" "${share}/print" DESTINATION share/railhead)
# Slim images drop share/doc, and the notices must go wherever the program does.
install(DIRECTORY "${RAILHEAD_ASSETS}/licences" DESTINATION share/railhead)

if(WIN32)
  install(TARGETS railhead DESTINATION .)
  install(FILES packaging/windows/README.txt DESTINATION .)
  return()
endif()

install(TARGETS railhead DESTINATION bin)
install(DIRECTORY "${RAILHEAD_ASSETS}/licences" docs DESTINATION share/doc/railhead)
install(FILES README.md packaging/copyright DESTINATION share/doc/railhead)
install(FILES packaging/railhead.1 DESTINATION share/man/man1)
install(FILES packaging/railhead.service DESTINATION lib/systemd/system)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Railhead project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "game-night server for phones and a TV")
set(CPACK_PACKAGE_DESCRIPTION
  "Plays Brain Train and Totems 'n' Towers in Russian and English, with bots,\nreplays and a workshop for decks and boards.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "librsvg2-bin")  # Not linked, but run to print.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "nginx, postgresql")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
foreach(script postinst prerm postrm)
  list(APPEND CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA "${PROJECT_SOURCE_DIR}/packaging/${script}")
endforeach()
include(CPack)
