// Stands in for an ffmpeg whose disk fills up: the program leaves half a video, prints the reason, and fails.

#include <fstream>
#include <iostream>

int main() {
    std::ofstream("video.mp4") << "half";
    std::cerr << "No space left on device\n";
    return 1;
}
