# Eigen 3.4 and Eigen 5 each refuse a range of versions that holds the other.
find_package(Eigen3 REQUIRED NO_MODULE)
if(Eigen3_VERSION VERSION_LESS 3.4)
    message(FATAL_ERROR "The build needs Eigen 3.4 or later.")
endif()
find_package(hwy REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(Threads REQUIRED)
find_library(GMP_LIBRARY gmp REQUIRED)
find_path(GMP_INCLUDE_DIR gmpxx.h REQUIRED)

# The raw listings are compiled in, so that the program needs no file beside it.
set(raw_listings ${PROJECT_SOURCE_DIR}/resources/listings/listings-raw.csv)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${raw_listings})
file(READ ${raw_listings} bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
file(CONFIGURE OUTPUT listings_raw.inc CONTENT "${bytes}")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)

# Workbooks need zlib and the zip and XML parsers of liborcus. Without them they are refused.
option(PLAB_WORKBOOKS "Read .xlsx and .ods files, if liborcus and zlib are found" ON)
add_library(plab_workbooks INTERFACE)
if(PLAB_WORKBOOKS)
    find_package(ZLIB)
    # The library and its folder of headers carry the version in their names. The newest is taken.
    foreach(minor RANGE 17 40)
        list(PREPEND orcus_libraries orcus-parser-0.${minor})
        list(PREPEND orcus_folders liborcus-0.${minor})
    endforeach()
    find_library(ORCUS_PARSER_LIBRARY NAMES ${orcus_libraries} orcus-parser)
    find_path(ORCUS_INCLUDE_DIR orcus/sax_parser.hpp PATH_SUFFIXES ${orcus_folders})
endif()
if(PLAB_WORKBOOKS AND ZLIB_FOUND AND ORCUS_PARSER_LIBRARY AND ORCUS_INCLUDE_DIR)
    target_compile_definitions(plab_workbooks INTERFACE PLAB_WORKBOOKS)
    # Debian 12 has this version, in which two functions take other arguments.
    if(ORCUS_INCLUDE_DIR MATCHES "0\\.17$")
        target_compile_definitions(plab_workbooks INTERFACE PLAB_ORCUS_0_17)
    endif()
    target_include_directories(plab_workbooks SYSTEM INTERFACE ${ORCUS_INCLUDE_DIR})
    target_link_libraries(plab_workbooks INTERFACE ${ORCUS_PARSER_LIBRARY} ZLIB::ZLIB)
else()
    message(NOTICE "This build will not open .xlsx and .ods files: it needs liborcus and zlib.")
    list(FILTER sources EXCLUDE REGEX "/formats/(ods|xlsx|xml_visitor|zip_package)\\.cpp$")
endif()

# Eigen is slow to parse, so its users come together, and fall into one group of joined sources.
set(eigen_users ${sources})
list(FILTER eigen_users INCLUDE REGEX "/(decimal|dataset|best_pair|logistic|[a-z_]*network[a-z_]*)\\.cpp$")
list(REMOVE_ITEM sources ${eigen_users})
add_library(plab_core STATIC ${eigen_users} ${sources})
target_include_directories(plab_core PUBLIC ${PROJECT_SOURCE_DIR}
                           PRIVATE ${CMAKE_CURRENT_BINARY_DIR} ${GMP_INCLUDE_DIR})
target_link_libraries(plab_core PUBLIC Threads::Threads
                      PRIVATE Eigen3::Eigen hwy::hwy ICU::uc ${GMP_LIBRARY} plab_workbooks)
# Highway includes these files again for each instruction set.
set_source_files_properties(analysis/neuron_batch.cpp data/binning.cpp data/packed_rows.cpp
                            training/sweep.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Packing the two weights into one register lengthens the chain from one correction to the next.
set_property(SOURCE learners/adaline.cpp training/sweep.cpp
             APPEND PROPERTY COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
