set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CCACHE_PROGRAM}")
endif()

add_library(quantlens_options INTERFACE)
target_include_directories(quantlens_options INTERFACE "${PROJECT_SOURCE_DIR}")
target_compile_definitions(quantlens_options INTERFACE QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII)

if(MSVC)
    target_compile_options(quantlens_options INTERFACE /W4 /utf-8 $<$<BOOL:${QUANTLENS_WARNINGS_AS_ERRORS}>:/WX>)
else()
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
    set(CMAKE_CXX_FLAGS_SANITIZE "-Og -g1 -fno-omit-frame-pointer")
    # Designated initializers leave fields to their defaults on purpose.
    target_compile_options(quantlens_options INTERFACE -Wall -Wextra -Wno-missing-field-initializers
        -fopenmp-simd -fno-math-errno -fno-trapping-math $<$<BOOL:${QUANTLENS_WARNINGS_AS_ERRORS}>:-Werror>)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        # GCC 12 reports these falsely inside std::string, std::optional, std::vector and Eigen.
        target_compile_options(quantlens_options INTERFACE -Wno-restrict -Wno-maybe-uninitialized -Wno-array-bounds)
        # A unity build makes every source look like a header.
        target_compile_options(quantlens_options INTERFACE -Wno-subobject-linkage)
        # Collecting its garbage less often saves GCC a tenth of its time.
        target_compile_options(quantlens_options INTERFACE --param=ggc-min-expand=400 --param=ggc-min-heapsize=786432)
        # Without it ccache cannot cache what uses a precompiled header.
        target_compile_options(quantlens_options INTERFACE -fpch-preprocess)
    endif()
    if(QUANTLENS_SANITIZERS)
        add_compile_options(-fsanitize=${QUANTLENS_SANITIZERS} -fno-sanitize-recover=all)
        add_link_options(-fsanitize=${QUANTLENS_SANITIZERS})
    endif()
    if(QUANTLENS_SANITIZERS STREQUAL "thread")
        # Where it sees this macro, Protocol Buffers adds a field that the prebuilt ONNX does not have.
        add_compile_options(-U__SANITIZE_THREAD__ -D_GLIBCXX_TSAN=1)
    endif()
    find_program(LLD_PROGRAM ld.lld)
    if(LLD_PROGRAM AND LINUX)
        add_link_options(-fuse-ld=lld)
    endif()
endif()

# Every .cpp and .h below the calling folder.
function(quantlens_collect_sources variable)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    # A unity build joins the files of one layer, within which file-local names are unique. Their templates are then
    # instantiated once, which is most of the time of a build.
    foreach(source IN LISTS sources)
        cmake_path(RELATIVE_PATH source OUTPUT_VARIABLE below)
        string(REGEX MATCH "^[^/]+/" layer "${below}")
        string(MAKE_C_IDENTIFIER "layer_${layer}" group)
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
    endforeach()
    set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# For code whose time is spent inside Qt or the engine. It builds sooner.
set(QUANTLENS_LIGHT_OPTIMIZATION $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O1>)

set(QUANTLENS_COMMON_HEADERS
    <algorithm> <functional> <map> <memory> <optional> <ranges> <set> <span> <string> <unordered_map>
    <unordered_set> <variant> <vector> <QCoreApplication> <QDir> <QImage> <QJsonArray> <QJsonObject> <QLocale>)
