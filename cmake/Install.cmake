# What `cmake --install` adds to the programs (see nonet_program), and the Debian package. The
# folders are fixed, since nonet finds share/nonet from its own place in bin.

install(DIRECTORY testcases/ DESTINATION share/nonet/problems PATTERN __pycache__ EXCLUDE)
install(DIRECTORY schemas DESTINATION share/nonet)
install(DIRECTORY docs configs examples DESTINATION share/doc/nonet)
install(FILES README.md LICENSE DESTINATION share/doc/nonet)
install(FILES LICENSE DESTINATION share/doc/nonet RENAME copyright)

install(CODE "
  set(nonet_tools [[${PROJECT_SOURCE_DIR}/tools]])
  set(nonet_programs [[$<TARGET_FILE:nonet>]] [[$<TARGET_FILE:nonet-sudoku>]])")
install(SCRIPT cmake/InstallManuals.cmake)

set(CPACK_GENERATOR DEB)
set(CPACK_SET_DESTDIR ON)
set(CPACK_INSTALL_PREFIX /usr)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Nonet project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "autograder and contest judge")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "Nonet compiles students' programs, runs them on test cases in a sandbox that
needs no root, and grades them. It also runs programming contests.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The bundled problems' checkers and `nonet init` need C and Python, and deadlines need time zones.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "gcc, libc6-dev, python3, tzdata")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, default-jdk-headless, git, python3-openpyxl, \
pandoc, poppler-utils")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "rustc, golang-go, nodejs, fp-compiler, pypy3, kotlin, mono-mcs, \
slurm-client, make, cmake, valgrind, python3-pytest, junit4, junit5, libassertj-core-java, libgtest-dev, libgmock-dev, catch2")
include(CPack)
