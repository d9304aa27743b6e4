#include "core/document/Transform.h"

#include "core/document/Field.h"
#include "core/document/ZoneShape.h"

namespace railwright {

namespace {

template <class Owner>
double within(std::string_view key, double value) {
    const Range range = fieldOf<Owner>(key)->range;
    return std::clamp(roundedForFile(value), range.least, range.most);
}

/// The key of the field that says where a part is. A waiver's position is not one to move.
std::string_view positionKeyOf(Kind kind) {
    switch (kind) {
    case Kind::Camera:
        return "body.position";
    case Kind::Target:
        return "aim.target";
    case Kind::AimTarget:
        return "target";
    case Kind::Event:
        return "shake.position";
    case Kind::Waiver:
        return {};
    default:
        return "position";
    }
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

    void operator()(Prop& prop) const { transformBox(prop); }

    void operator()(Zone& zone) const {
        const Quat axes = turn(worldUp, zone.yaw);
        for (auto& [x, z] : zone.outline) {
            x = within<Zone>("outline", x * stretchAlong(axes * worldAxes[0]));
            z = within<Zone>("outline", z * stretchAlong(axes * worldAxes[2]));
        }
        transformBox(zone);
    }

    void operator()(Start& start) const { place(start.position); }

    void operator()(Place& spot) const {
        place(spot.position);
        face(spot.yaw);
    }

    void operator()(Event& event) const { place(event.shakePosition); }

    void operator()(Subject& subject) const {
        place(subject.position);
        face(subject.yaw);
        subject.height = within<Subject>("height", subject.height * stretchAlong(worldUp));
        subject.aimHeight = within<Subject>("aimHeight", subject.aimHeight * stretchAlong(worldUp));
        if (subject.hasModel())
            subject.model.scale = within<Subject>("model.scale", subject.model.scale * stretchAlong(worldUp));
    }

    void operator()(SubjectMove& move) const {
        place(move.position);
        face(move.yaw);
    }

    void operator()(AimEntry& entry) const {
        if (entry.target)
            place(*entry.target);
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
        position = roundedForFile(m_transform.pivot + m_transform.turn * stretched(position - m_transform.pivot) +
                                  m_transform.move);
        for (const auto axis : coordinates)
            position.*axis = std::clamp(position.*axis, -worldLimit, worldLimit);
    }

private:
    template <class Box>
    void transformBox(Box& box) const {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            double& size = box.size.*coordinates.at(axis);
            size = within<Box>("size", size * stretchAlong(turn(worldUp, box.yaw) * worldAxes.at(axis)));
        }
        place(box.position);
        face(box.yaw);
    }

    [[nodiscard]] bool upright() const { return m_transform.turn.x == 0 && m_transform.turn.z == 0; }

    [[nodiscard]] Vec3 stretched(Vec3 offset) const {
        const Vec3 local = inverse(m_transform.scaleAxes) * offset;
        const Vec3 scale = m_transform.scale;
        return m_transform.scaleAxes * Vec3{local.x * scale.x, local.y * scale.y, local.z * scale.z};
    }

    [[nodiscard]] double stretchAlong(Vec3 direction) const { return length(stretched(direction)); }

    void face(double& yaw) const {
        if (m_transform.turn.y != 0)
            yaw = roundedForFile(
                std::remainder(yaw + 2 * degrees(std::atan2(m_transform.turn.y, m_transform.turn.w)), 360));
    }

    [[nodiscard]] Angles turned(Angles before) const {
        const Angles angles = anglesOf(m_transform.turn * rotationOf(before));
        return {roundedForFile(angles.yaw), roundedForFile(angles.pitch), roundedForFile(angles.roll)};
    }

    Transform m_transform;
};

} // namespace

std::optional<Vec3> positionOf(const Project& project, Ref ref) {
    if (ref.kind == Kind::Corner)
        return exists(project, ref) ? std::optional(zoneAt(project, ref)->corners()[ref.corner]) : std::nullopt;
    std::optional<Vec3> position;
    inspect(project, ref, [&]<class T>(const T& part) {
        const FieldOf<T>* field = fieldOf<T>(positionKeyOf(ref.kind));
        if (field != nullptr && field->applies(part) && field->get(part) != Value())
            position = std::get<Vec3>(field->get(part));
    });
    return position;
}

Selection movable(const Project& project, const Selection& selection) {
    Selection parts;
    for (const Ref ref : selection) {
        if (!isEditable(project, ref))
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
            update(project.cameras, ref.id, [&](Camera& camera) { transformer.place(camera.aim.target); });
    const Project before = project;
    for (const Ref ref : parts) {
        if (std::optional<Vec3> to =
                ref.kind == Kind::Corner && !parts.contains(zoneOf(ref)) ? positionOf(before, ref) : std::nullopt) {
            transformer.place(*to);
            update(project.directors, ref.id,
                   [&](Director& director) { moveCorner(director.zones[ref.index], ref.corner, *to); });
        }
    }
    std::erase_if(parts, [](Ref ref) { return ref.kind == Kind::Target || ref.kind == Kind::Corner; });
    updateEach(project, parts, transformer);
    return project;
}

} // namespace railwright
