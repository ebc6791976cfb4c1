find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Concurrent Svg PrintSupport Test LinguistTools)
if(LINUX)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
endif()
find_package(QCustomPlotQt6 REQUIRED)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(spdlog REQUIRED)
find_package(Threads REQUIRED)
# Debian's CMake package for libzip insists on command-line tools that we do not use.
find_package(PkgConfig REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
# For SHA-256 of model files, where Qt's own does without the CPU's instructions for it.
pkg_check_modules(nettle REQUIRED IMPORTED_TARGET nettle)

# scripts/setup puts ONNX and ONNX Runtime here. It is searched last, so that it shadows no system library.
if(DEFINED ENV{QUANTLENS_PREFIX})
    set(default_prefix "$ENV{QUANTLENS_PREFIX}")
elseif(DEFINED ENV{XDG_CACHE_HOME})
    set(default_prefix "$ENV{XDG_CACHE_HOME}/quantlens/prefix")
else()
    set(default_prefix "$ENV{HOME}/.cache/quantlens/prefix")
endif()
set(QUANTLENS_PREFIX "${default_prefix}" CACHE PATH "Where ONNX and ONNX Runtime are installed")
list(APPEND CMAKE_PREFIX_PATH "${QUANTLENS_PREFIX}")

find_package(Protobuf CONFIG REQUIRED)
find_package(ONNX CONFIG REQUIRED)
find_package(onnxruntime CONFIG REQUIRED)

# The runtime's target does not list the folder that its headers are in.
find_path(ONNXRUNTIME_API_DIR onnxruntime_cxx_api.h PATH_SUFFIXES onnxruntime/core/session onnxruntime REQUIRED)
set_property(TARGET onnxruntime::onnxruntime APPEND PROPERTY INTERFACE_INCLUDE_DIRECTORIES "${ONNXRUNTIME_API_DIR}")

# The prefix's libraries need its libstdc++, which is newer than the system's.
if(EXISTS "${QUANTLENS_PREFIX}/lib")
    target_link_directories(quantlens_options INTERFACE "${QUANTLENS_PREFIX}/lib")
endif()
