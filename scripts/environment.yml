# Everything that building and testing Railwright needs, from conda-forge, for any system other than Debian.
# docs/installing.md has the commands.
name: railwright
channels:
  - conda-forge
  - nodefaults
dependencies:
  - c-compiler
  - cxx-compiler
  # On Linux, the compilers bring no program called ar.
  - sel(linux): binutils
  - cmake >=3.25
  - ninja
  # Qt 3D aborts on any Qt but its own version, and this is the newest Qt 3D that conda-forge has.
  - qt6-main =6.7.2
  - qt6-3d =6.7.2
  # OpenGL's headers, which Windows and macOS have already.
  - sel(linux): libgl-devel
  - eigen >=5
  - assimp
  - draco
  - meshoptimizer
  - libsndfile
  - embree >=4
  - nlohmann_json
  - fmt >=12
  - cli11
  # For MP4 video.
  - ffmpeg
  # For the tests alone.
  - rapidcheck
