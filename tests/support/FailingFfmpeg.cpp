// Stands in for an ffmpeg whose disk fills: it leaves half a video, says why, and fails.

#include <fstream>
#include <iostream>

int main() {
    std::ofstream("video.mp4") << "half";
    std::cerr << "No space left on device\n";
    return 1;
}
