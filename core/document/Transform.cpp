#include "core/document/Transform.h"

#include "core/document/Field.h"

namespace railwright {

namespace {

template <class Owner>
double within(std::string_view key, double value) {
    const Range range = fieldOf<Owner>(key)->range;
    return std::clamp(tidy(value), range.least, range.most);
}

/// Applies a transform to each kind of part.
class Transformer {
public:
    explicit Transformer(const Transform& transform) : m_transform(transform) {}

    template <class Placeless>
    void operator()(Placeless& /*part*/) const {}

    void operator()(Level& level) const {
        place(level.position);
        face(level.yaw);
        level.scale = within<Level>("scale", level.scale * stretchAlong(worldUp));
    }

    void operator()(Prop& prop) const {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            double& size = prop.size.*coordinates.at(axis);
            size = within<Prop>("size", size * stretchAlong(turn(worldUp, prop.yaw) * worldAxes.at(axis)));
        }
        place(prop.position);
        face(prop.yaw);
    }

    void operator()(Subject& subject) const {
        place(subject.position);
        face(subject.yaw);
        subject.height = within<Subject>("height", subject.height * stretchAlong(worldUp));
        subject.aimHeight = within<Subject>("aimHeight", subject.aimHeight * stretchAlong(worldUp));
    }

    void operator()(Point& point) const {
        place(point.position);
        if (!point.yaw)
            return;
        if (upright()) {
            face(*point.yaw);
            return;
        }
        const Angles angles = turned({*point.yaw, point.pitch.value_or(0), point.roll.value_or(0)});
        point.yaw = angles.yaw;
        point.pitch = angles.pitch;
        if (point.roll || angles.roll != 0)
            point.roll = angles.roll;
    }

    void operator()(Camera& camera) const {
        place(camera.body.position);
        if (camera.aimsAtSomething())
            return;
        if (upright()) {
            face(camera.body.yaw);
            return;
        }
        const Angles angles = turned({camera.body.yaw, camera.body.pitch, camera.lens.roll});
        camera.body.yaw = angles.yaw;
        camera.body.pitch = angles.pitch;
        camera.lens.roll = angles.roll;
    }

    void place(Vec3& position) const {
        position =
            tidy(m_transform.pivot + m_transform.turn * stretched(position - m_transform.pivot) + m_transform.move);
        for (const auto axis : coordinates)
            position.*axis = std::clamp(position.*axis, -worldLimit, worldLimit);
    }

private:
    [[nodiscard]] bool upright() const { return m_transform.turn.x == 0 && m_transform.turn.z == 0; }

    [[nodiscard]] Vec3 stretched(Vec3 offset) const {
        const Vec3 local = inverse(m_transform.scaleAxes) * offset;
        const Vec3 scale = m_transform.scale;
        return m_transform.scaleAxes * Vec3{local.x * scale.x, local.y * scale.y, local.z * scale.z};
    }

    [[nodiscard]] double stretchAlong(Vec3 direction) const { return length(stretched(direction)); }

    void face(double& yaw) const {
        if (m_transform.turn.y != 0)
            yaw = tidy(std::remainder(yaw + 2 * degrees(std::atan2(m_transform.turn.y, m_transform.turn.w)), 360));
    }

    [[nodiscard]] Angles turned(Angles before) const {
        const Angles angles = anglesOf(m_transform.turn * rotationOf(before));
        return {tidy(angles.yaw), tidy(angles.pitch), tidy(angles.roll)};
    }

    Transform m_transform;
};

} // namespace

std::optional<Vec3> positionOf(const Project& project, Ref ref) {
    std::optional<Vec3> position;
    inspect(project, ref, [&]<class T>(const T& part) {
        const std::string_view cameraKey = ref.kind == Kind::Target ? "aim.target" : "body.position";
        const FieldOf<T>* field = fieldOf<T>(T::kind == Kind::Camera ? cameraKey : "position");
        if (field != nullptr && field->applies(part))
            position = std::get<Vec3>(field->get(part));
    });
    return position;
}

Selection movable(const Project& project, const Selection& selection) {
    Selection parts;
    for (const Ref ref : selection) {
        if (!reachable(project, ref))
            continue;
        if (ref.kind == Kind::Rail)
            parts.merge(pointsOf(*find(project.rails, ref.id)));
        else if (positionOf(project, ref))
            parts.insert(ref);
    }
    return parts;
}

Project transformed(Project project, const Selection& selection, const Transform& transform) {
    const Transformer transformer(transform);
    Selection parts = movable(project, selection);
    for (const Ref ref : parts)
        if (ref.kind == Kind::Target)
            update(project.cameras, ref.id, [&](Camera& camera) { transformer.place(camera.target); });
    std::erase_if(parts, [](Ref ref) { return ref.kind == Kind::Target; });
    updateEach(project, parts, transformer);
    return project;
}

} // namespace railwright
