#pragma once

#include "core/survey/Survey.h"
#include "tests/support/Support.h"

namespace railwright::test {

/// Builds a small level of boxes for a director called Play, whose player Hero starts at the origin. Everything is
/// given in the level's own space, which is then turned and moved as a whole.
class PlayedLevel {
public:
    /// `camera` has the fields of the director's camera, which is called Main. By default it looks straight down.
    explicit PlayedLevel(
        const std::string& camera = "'body': {'type': 'frame', 'pitch': -90, 'distance': 16, 'maxLag': 1}",
        Vec3 offset = {}, double yaw = 0);

    Project project;

    [[nodiscard]] Vec3 inWorld(Vec3 local) const { return m_offset + turn(worldUp, m_yaw) * local; }
    /// Adds a box by two opposite corners, and returns its name.
    std::string box(Vec3 low, Vec3 high);
    /// Adds a box that a clip moves by `way` in so many seconds. If the clip `loops`, it then moves it back.
    void movingBox(Vec3 low, Vec3 high, Vec3 way, double seconds, bool loops);
    /// Adds a wall along z = `z`, from x = -`half` to `half`, with a gap in it.
    void wallWithGap(double z, double half, double gapAt, double gapWidth, double height = 3);
    void fixedCamera(const std::string& name, Vec3 eye);
    void zone(const std::string& camera, Vec3 low, Vec3 high);

    void changePlayer(const std::function<void(Subject&)>& change);
    void changeDirector(const std::function<void(Director&)>& change);
    void changeCamera(std::size_t index, const std::function<void(Camera&)>& change);

    [[nodiscard]] Id director() const { return project.directors[0]->id; }
    [[nodiscard]] Program program() const { return compile(project, m_assets); }
    [[nodiscard]] Survey surveyed() const { return survey(program(), director()); }
    [[nodiscard]] WalkableArea floor() const;

private:
    Vec3 m_offset;
    double m_yaw;
    LevelAssets m_assets;
};

/// Whether a floor has a cell within a square's width of a place.
[[nodiscard]] bool reaches(const WalkableArea& floor, Vec3 place);

/// The rule and the camera of each unwaived finding, such as "flicker East, clipping Main".
[[nodiscard]] QString rulesOf(const Survey& survey);

/// The program in which the editor shows a finding's replay.
[[nodiscard]] Program replaying(const Program& program, const SurveyFinding& finding);

} // namespace railwright::test
