#include "tests/support/LiveGame.h"

#include "core/io/export/Export.h"

#include <railwright/Json.h>

namespace railwright::test {
namespace {

runtime::Export loadedExportOf(const Program& program) {
    std::string error;
    return must(runtime::parseExport(printExport(program), error));
}

} // namespace

LiveGame::LiveGame(const std::string& cameras, const std::string& more, const std::string& directing)
    : program(compile(projectOf("'subjects': [{'name': 'Hero'}, {'name': 'Foe'}], 'cameras': [" + cameras +
                                    "], 'directors': [{'name': 'D', 'subject': 'Hero', 'camera': 'C'" + directing +
                                    "}]" + more,
                                2),
                      {})),
      exported(loadedExportOf(program)), director(must(runtime::LiveDirector::create(exported, "D"))) {
    director.world = &program.scenery->still();
}

const runtime::LiveFrame& LiveGame::step(double seconds) {
    return frame = director.step(feet, forward, seconds);
}

const runtime::LiveFrame& LiveGame::run(double seconds, Vec3 velocity, const std::function<void()>& each) {
    for (long left = std::lround(seconds / frameSeconds); left > 0; --left) {
        feet += velocity * frameSeconds;
        step();
        if (each)
            each();
    }
    return frame;
}

Pixel LiveGame::seenAt(Vec3 point) const {
    const Vec3 seen = inverse(frame.rotation) * (point - frame.position);
    const double depth = std::max(-seen.z, 1e-9);
    return {seen.x / depth / std::tan(radians(frame.fov.horizontal) / 2),
            seen.y / depth / std::tan(radians(frame.fov.vertical) / 2)};
}

std::string heroCamera(const std::string& body, const std::string& more, const std::string& name) {
    return "{'name': '" + name + "', 'subject': 'Hero', 'body': {" + body + "}" + more + "}";
}

} // namespace railwright::test
