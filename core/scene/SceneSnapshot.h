#pragma once

#include "core/scene/BoundsTree.h"
#include "core/scene/PlacedModel.h"
#include "core/scene/Triangle.h"

#include <railwright/World.h>

#include <functional>

namespace railwright {

/// What is in the world at one time, for drawing, picking, collision and the check. A snapshot is cheap to make and to
/// copy, because all the snapshots of a scene share the models that never move and the tree of their bounds.
///
/// A query that is not told which `Surfaces` to count uses those that collide, except that `firstHitWhere` uses those
/// that are seen.
class SceneSnapshot : public runtime::World {
public:
    using Filter = std::function<bool(const PlacedModel&)>;
    using Models = std::vector<std::reference_wrapper<const PlacedModel>>;

    SceneSnapshot() = default;
    /// Builds the tree over models that never move.
    explicit SceneSnapshot(std::vector<PlacedModel> still);

    /// Returns a copy that also has the `moving` models. They are left out of the tree, so every query looks at each of
    /// them.
    [[nodiscard]] SceneSnapshot with(std::vector<PlacedModel> moving) const;
    /// Returns a copy that ignores every model for which `unwanted` is true. The copy stores the function.
    [[nodiscard]] SceneSnapshot without(Filter unwanted) const;

    /// Returns a copy whose sweeps and distances count every surface that is `Avoided`. A wall's collider may lie well
    /// inside the wall, so a path that only missed what collides could still clip it.
    [[nodiscard]] SceneSnapshot forPlanning() const;

    /// Returns the models that never move, and then the moving ones. The references last as long as this snapshot does.
    [[nodiscard]] Models models() const&;
    [[nodiscard]] Models models() const&& = delete;

    /// Returns the models that were added by `with`, whether or not they are wanted.
    [[nodiscard]] const std::vector<PlacedModel>& moving() const { return m_moving; }

    /// Returns the first surface that a ray hits.
    [[nodiscard]] std::optional<Hit> cast(const Ray& ray, Surfaces surfaces = Surfaces::Seen) const {
        return castSkipping(ray, surfaces, nullptr);
    }
    /// Whether anything that is seen lies between two points.
    [[nodiscard]] bool hides(Vec3 from, Vec3 to) const { return from != to && cast(Ray::between(from, to)); }
    /// Goes along a ray through each surface that is seen, and returns the first hit that `stops` accepts.
    std::optional<Hit> firstHitWhere(Ray ray, const std::function<bool(const Hit&)>& stops) const;
    /// Returns the height of the first surface straight below a point, counting a surface that the point lies on.
    /// Subjects do not count as floors.
    [[nodiscard]] std::optional<double> floorBelow(Vec3 point) const;

    [[nodiscard]] std::optional<runtime::Contact> sweep(Vec3 from, Vec3 to, double radius) const override;
    [[nodiscard]] std::optional<runtime::Contact> nearest(Vec3 point, double reach) const override;
    /// Whether a point is inside a model. The answer is exact for props. In a level, a point counts as inside if the
    /// backs of faces lie within `reach` of it in all four horizontal directions.
    [[nodiscard]] bool encloses(Vec3 point, double reach) const override;
    /// Returns the model that `encloses` finds the point to be inside, or null.
    [[nodiscard]] const PlacedModel* enclosingModel(Vec3 point, double reach, Surfaces surfaces) const;
    /// Whether a point is inside an object of some name, whatever other objects overlap that one.
    [[nodiscard]] bool isInsideObject(Vec3 point, const std::string& name, Surfaces surfaces) const;
    /// Returns the metres from a point to the nearest surface, or `most` if every surface is further away than `most`.
    [[nodiscard]] double clearanceAt(Vec3 point, double most) const {
        return nearest(point, most).value_or(runtime::Contact{most, {}}).distance;
    }

    /// A function to call for each triangle. `index` is the triangle's index in the placed model's mesh.
    using TriangleVisit = std::function<void(const Triangle& triangle, const PlacedModel& placed, std::size_t index)>;
    /// Visits every triangle within `reach` of a point, and some others close by, in the world's space.
    void forEachTriangleNear(Vec3 point, double reach, Surfaces surfaces, const TriangleVisit& visit) const;

private:
    struct StillModels {
        std::vector<PlacedModel> models;
        BoundsTree tree;
    };

    /// The next three functions call `visit` with every model whose bounds pass a test. `forEachWhere` takes any test,
    /// `forEachNear` tests for coming within `reach` of a point, and `forEachAlong` within `reach` of a ray.
    template <class Test, class Visit>
    void forEachWhere(const Test& passes, const Visit& visit) const;
    template <class Visit>
    void forEachNear(Vec3 point, double reach, const Visit& visit) const;
    template <class Visit>
    void forEachAlong(const Ray& ray, double reach, const Visit& visit) const;

    [[nodiscard]] std::optional<Hit> castSkipping(Ray ray, Surfaces surfaces,
                                                  bool (*skipped)(const PlacedModel&)) const;

    Shared<StillModels> m_still; ///< Null in an empty snapshot.
    std::vector<PlacedModel> m_moving;
    std::vector<Bounds> m_movingBounds;
    Filter m_unwanted;
    Surfaces m_obstacles = Surfaces::Colliding;
};

} // namespace railwright
