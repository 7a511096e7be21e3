cmake_minimum_required(VERSION 3.22)
project(nonet VERSION 0.1.0 LANGUAGES CXX)

option(NONET_TESTS "Build the unit tests" OFF)
option(NONET_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(NONET_FUZZ "Build nonet-fuzz, with sanitizers; needs clang (see tests/fuzz/run)" OFF)
option(NONET_WERROR "Treat compiler warnings as errors" OFF)
set(NONET_BATCH_SIZE 16 CACHE STRING "How many files to compile together (see cmake/Batches.cmake)")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
# -O1 compiles in much less time. The few folders where Nonet's own speed matters ask for -O2.
set(CMAKE_CXX_FLAGS_RELEASE "-O1")
set(CMAKE_CXX_FLAGS_DEBUG "-O0 -g1")

if(NONET_FUZZ)
  set(NONET_SANITIZE ON)
endif()

include(cmake/Batches.cmake)
include(cmake/Folders.cmake)
include(cmake/Embed.cmake)

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

if(NONET_TESTS)
  find_package(GTest REQUIRED)
  enable_testing()
endif()

install(SCRIPT cmake/InstallFolders.cmake)
add_subdirectory(judge)
add_subdirectory(reference)
if(NONET_TESTS OR NONET_FUZZ)
  add_subdirectory(tests/fuzz)
endif()

# nonet finds the bundled problems in ../share/nonet/problems, from its own folder.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/nonet)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/testcases ${PROJECT_BINARY_DIR}/share/nonet/problems SYMBOLIC)

include(cmake/Install.cmake)
