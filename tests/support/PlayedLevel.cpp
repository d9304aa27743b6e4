#include "tests/support/PlayedLevel.h"

#include "core/document/Edits.h"
#include "core/scene/Shapes.h"
#include "tests/support/GltfBuilder.h"
#include "tests/support/Mazes.h"

namespace railwright::test {

PlayedLevel::PlayedLevel(const std::string& camera, Vec3 offset, double yaw)
    : project(projectOf("'subjects': [{'name': 'Hero'}], 'cameras': [{'name': 'Main', 'subject': 'Hero', " + camera +
                        "}], 'directors': [{'name': 'Play', 'subject': 'Hero', 'camera': 'Main'}]")),
      m_offset(offset), m_yaw(yaw) {
    changePlayer([&](Subject& hero) { hero.position = offset; });
}

std::string PlayedLevel::box(Vec3 low, Vec3 high) {
    addBox(project, inWorld((low + high) / 2), high - low, m_yaw);
    return project.props.back()->name;
}

void PlayedLevel::movingBox(Vec3 low, Vec3 high, Vec3 way, double seconds, bool loops) {
    const auto floatsOf = [](const std::vector<Vec3>& points) {
        std::vector<float> floats;
        for (const Vec3 point : points)
            floats.insert(floats.end(),
                          {static_cast<float>(point.x), static_cast<float>(point.y), static_cast<float>(point.z)});
        return floats;
    };
    const Mesh mesh = boxMesh(high - low, {});
    std::vector<Vec3> corners;
    for (std::size_t triangle = 0; triangle < mesh.triangles.size(); ++triangle)
        for (const Vec3 corner : mesh.cornersOf(triangle))
            corners.push_back(corner + (low + high) / 2);
    GltfBuilder file;
    const std::string positions = file.floats(floatsOf(corners), "VEC3");
    const auto end = static_cast<float>(seconds);
    const std::string times =
        file.floats(loops ? std::vector<float>{0, end, 2 * end} : std::vector<float>{0, end}, "SCALAR");
    const std::string places =
        file.floats(floatsOf(loops ? std::vector<Vec3>{{}, way, {}} : std::vector<Vec3>{{}, way}), "VEC3");
    const Program moving = file.program(
        "'meshes': [{'primitives': [{'attributes': {'POSITION': " + positions +
            "}}]}], 'scenes': [{'nodes': [0]}], 'nodes': [{'name': 'Mover', 'mesh': 0}], 'animations': [{'name': 'Go', "
            "'samplers': [{'input': " +
            times + ", 'output': " + places +
            "}], 'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'translation'}}]}]",
        ", 'animation': 'Go'");
    Level level = *moving.project.levels[0];
    std::tie(level.position, level.yaw, level.loop) = std::tuple(m_offset, m_yaw, loops);
    append(project, level);
    m_assets.insert(moving.assets.begin(), moving.assets.end());
}

void PlayedLevel::wallWithGap(double z, double half, double gapAt, double gapWidth, double height) {
    box({-half, 0, z - 0.1}, {gapAt - gapWidth / 2, height, z + 0.1});
    box({gapAt + gapWidth / 2, 0, z - 0.1}, {half, height, z + 0.1});
}

void PlayedLevel::fixedCamera(const std::string& name, Vec3 eye) {
    Camera camera{{.name = name}, {}, "Hero"};
    camera.body.position = inWorld(eye);
    append(project, camera);
}

void PlayedLevel::zone(const std::string& camera, Vec3 low, Vec3 high) {
    changeDirector([&](Director& director) {
        director.zones.push_back({camera + " zone", camera, inWorld((low + high) / 2), high - low, m_yaw});
    });
}

void PlayedLevel::changePlayer(const std::function<void(Subject&)>& change) {
    update(project.subjects, project.subjects[0]->id, change);
}

void PlayedLevel::changeDirector(const std::function<void(Director&)>& change) {
    update(project.directors, director(), change);
}

void PlayedLevel::changeCamera(std::size_t index, const std::function<void(Camera&)>& change) {
    update(project.cameras, project.cameras[index]->id, change);
}

WalkableArea PlayedLevel::floor() const {
    const Program built = program();
    return findWalkableArea(playerOf(built, *built.subjects[0]), otherStartsOf(built, *built.directors[0]), 0.5);
}

bool reaches(const WalkableArea& floor, Vec3 place) {
    return distance(floor.cells[floor.nearestTo(place)].position, place) < floor.grid.spacing;
}

QString rulesOf(const Survey& survey) {
    QStringList keys;
    for (const SurveyFinding& finding : survey.findings)
        if (!finding.waived())
            keys << asText(std::string(nameOf(finding.rule).key) + ' ' + finding.camera).trimmed();
    return keys.join(", ");
}

Program replaying(const Program& program, const SurveyFinding& finding) {
    const Player player = playerOf(program, *findBuilt(program.directors, finding.director)->subject);
    return compile(program.project, program.assets, program, share(perform(finding.replay, player).motion));
}

} // namespace railwright::test
