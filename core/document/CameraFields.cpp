// The camera's part of the field table.

#include "core/document/FieldBinding.h"

namespace railwright {

namespace {

using namespace table;
using runtime::Body;
using runtime::Framing;
using runtime::Lens;
using runtime::Shake;

bool isFixed(const Camera& camera) {
    return camera.body.type == BodyType::Fixed;
}
bool isSprung(const Camera& camera) {
    return camera.body.type == BodyType::Spring;
}
bool isDolly(const Camera& camera) {
    return camera.body.type == BodyType::Dolly;
}
bool follows(const Camera& camera) {
    return camera.follows();
}
bool ridesRail(const Camera& camera) {
    return camera.ridesRail();
}
bool aimsAtPoint(const Camera& camera) {
    return camera.aimType() == AimType::Point;
}
bool aimsAtSubject(const Camera& camera) {
    return camera.aimType() == AimType::Subject;
}
bool frames(const Camera& camera) {
    return camera.aimsAtSomething();
}
bool aimsItself(const Camera& camera) {
    return isFixed(camera) && !frames(camera);
}
bool aimsAlongRail(const Camera& camera) {
    return camera.body.type == BodyType::Rail && camera.aimType() == AimType::Path;
}
bool collides(const Camera& camera) {
    return camera.collides();
}
bool fadesOccluders(const Camera& camera) {
    return camera.fadesOccluders();
}
bool shakes(const Camera& camera) {
    return camera.shake.preset != runtime::ShakePreset::None;
}

Field portion(std::string_view key, std::string_view label, std::string_view help) {
    return {.key = key, .label = label, .range = {0, 1}, .step = 0.002, .help = help};
}

Field moment(std::string_view key, std::string_view label, std::string_view help) {
    return {.key = key, .label = label, .unit = "s", .range = {0, 60}, .step = 0.005, .help = help};
}

/// The millimetres of sensor that the FOV spans.
double sensorSpan(const Camera& camera) {
    constexpr std::array<std::pair<double, double>, 5> sizes{
        {{36, 24}, {24.89, 18.66}, {17.3, 13}, {12.52, 7.41}, {70.41, 52.63}}};
    const auto& [width, height] = sizes.at(static_cast<std::size_t>(camera.sensor));
    return camera.lens.fovAxis == runtime::FovAxis::Vertical ? height : width;
}

FieldOf<Camera> focalLength() {
    const auto read = [](const void* owner, const Field&) {
        const Camera& camera = *static_cast<const Camera*>(owner);
        return Value(sensorSpan(camera) / 2 / std::tan(radians(camera.lens.fov) / 2));
    };
    const auto write = [](void* owner, const Value& value, const Field&) {
        Camera& camera = *static_cast<Camera*>(owner);
        const double fov = 2 * degrees(std::atan(sensorSpan(camera) / 2 / std::get<double>(value)));
        camera.lens.fov = std::clamp(std::round(fov * 1e9) / 1e9, fovRange.least, fovRange.most);
    };
    return {{.key = "lens.focalLength",
             .label = "Focal length",
             .unit = "mm",
             .range = {0.01, 5000},
             .step = 0.1,
             .derived = true,
             .help = "The FOV as a lens on the sensor: across its height if the FOV is vertical, else its width.",
             .binding = {0, read, write}}};
}

} // namespace

template <>
const std::vector<FieldOf<Camera>>& fieldsOf() {
    static const auto fields = thing<Camera>({
        field<Camera>(reference("subject", "Subject", Kind::Subject, "Whom it follows or looks at."), &Camera::subject),
        field<Camera>(
            duration("The length of its take. Left empty, that of its rail, else of its subject's, else 1 s."),
            &Camera::duration),

        field<Camera>(
            required(choice(
                "body.type", "Type",
                {{"fixed", "Fixed"}, {"rail", "Rail"}, {"follow", "Follow"}, {"spring", "Spring"}, {"dolly", "Dolly"}},
                "Fixed stands still, rail rides a rail, follow is bolted behind the subject, spring is pulled along "
                "behind it, and dolly rides a rail beside it.")),
            &Camera::body, &Body::type),
        field<Camera>(reference("body.rail", "Rail", Kind::Rail, "The rail that it rides."), &Camera::rail)
            .when(ridesRail),
        field<Camera>(required(place("body.position", "Position", "Where it stands.")), &Camera::body, &Body::position)
            .when(isFixed),
        field<Camera>(angle("body.yaw", "Yaw", anyAngle, "0 looks along -Z, and positive turns left."), &Camera::body,
                      &Body::yaw)
            .when(aimsItself),
        field<Camera>(angle("body.pitch", "Pitch", pitchRange, "Positive looks up."), &Camera::body, &Body::pitch)
            .when(aimsItself),
        field<Camera>(
            metres("body.distance", "Distance", {-10000, 10000}, "How far behind the subject; negative is in front."),
            &Camera::body, &Body::distance)
            .when(follows),
        field<Camera>(metres("body.height", "Height", {-10000, 10000}, "How far above the subject's feet."),
                      &Camera::body, &Body::height)
            .when(follows),
        field<Camera>({.key = "body.stiffness",
                       .label = "Stiffness",
                       .unit = "1/s²",
                       .range = {0.01, 1e6},
                       .step = 0.2,
                       .help = "How hard it is pulled to its ideal place. It lags by 2 × speed ÷ √stiffness."},
                      &Camera::body, &Body::stiffness)
            .when([](const Camera& camera) { return isSprung(camera) || isDolly(camera); }),
        field<Camera>(metres("body.lead", "Lead", {-10000, 10000},
                             "How far along the rail it keeps ahead of the subject; negative lags behind."),
                      &Camera::body, &Body::lead)
            .when(isDolly),
        field<Camera>(choice("body.integrator", "Integrator", {{"exact", "Exact"}, {"euler", "Euler (textbook)"}},
                             "Exact moves the same at any frame rate. Euler matches games that use the textbook step."),
                      &Camera::body, &Body::integrator)
            .when(isSprung),

        field<Camera>(
            optional("automatic", choice("aim.type", "Look",
                                         {{"subject", "At the subject"},
                                          {"path", "Along the path"},
                                          {"point", "At a point"},
                                          {"keys", "By the points' keys"}},
                                         "Automatic looks at the subject if there is one, and along the path if not.")),
            &Camera::aim),
        field<Camera>(required(place("aim.target", "Target", "The point that it looks at.")), &Camera::target)
            .when(aimsAtPoint),
        field<Camera>(choice("aim.up", "Horizon", {{"world", "Level"}, {"rail", "Carried by the rail"}},
                             "Level keeps the horizon flat. Carried by the rail goes upside down through a loop."),
                      &Camera::up)
            .when([](const Camera& camera) { return camera.ridesRail() && camera.aimType() != AimType::Keys; }),
        field<Camera>({.key = "aim.group",
                       .label = "Also frame",
                       .type = FieldType::Reference,
                       .refersTo = Kind::Subject,
                       .list = true,
                       .help = "Other subjects to keep in the picture. It looks at the middle of them all, and widens "
                               "the FOV if it must."},
                      &Camera::group)
            .when(aimsAtSubject),
        field<Camera>(
            portion("aim.screenX", "Screen X", "Where the target belongs, from 0 at the left to 1 at the right."),
            &Camera::framing, &Framing::screenX)
            .when(frames),
        field<Camera>(
            portion("aim.screenY", "Screen Y", "Where the target belongs, from 0 at the top to 1 at the bottom."),
            &Camera::framing, &Framing::screenY)
            .when(frames),
        field<Camera>(portion("aim.deadWidth", "Dead width",
                              "The share of the picture's width in which the target moves without the camera turning."),
                      &Camera::framing, &Framing::deadWidth)
            .when(frames),
        field<Camera>(
            portion("aim.deadHeight", "Dead height",
                    "The share of the picture's height in which the target moves without the camera turning."),
            &Camera::framing, &Framing::deadHeight)
            .when(frames),
        field<Camera>(moment("aim.damping", "Damping", "The time in which the aim makes up 63% of its error."),
                      &Camera::framing, &Framing::damping)
            .when(frames),
        field<Camera>(moment("aim.lookAhead", "Look-ahead",
                             "Looks at where the subject, or the camera on its rail, will be this much later."),
                      &Camera::framing, &Framing::lookAhead)
            .when([](const Camera& camera) { return aimsAtSubject(camera) || aimsAlongRail(camera); }),
        field<Camera>({.key = "aim.bank",
                       .label = "Banking",
                       .range = {-10, 10},
                       .help = "Leans into bends. At 1 it leans as far as a cyclist would."},
                      &Camera::bank)
            .when(aimsAlongRail),

        field<Camera>(choice("collision.mode", "Mode",
                             {{"off", "Off"}, {"snap", "Snap"}, {"smooth", "Smooth"}, {"slide", "Slide"}},
                             "Snap stops at the first contact at once. Smooth sees trouble coming and eases in and "
                             "out. Slide keeps its distance by going along surfaces."),
                      &Camera::collision)
            .when([](const Camera& camera) { return camera.canCollide(); }),
        field<Camera>(optional("automatic",
                               metres("collision.radius", "Radius", {0, 100},
                                      "The probe that is kept out of the level. Left empty it just holds the near "
                                      "plane; 0 is a plain ray."),
                               0.2),
                      &Camera::radius)
            .when(collides),
        field<Camera>(
            moment("collision.grace", "Grace",
                   "How long the view may be blocked before the camera reacts. It stays out of walls all the same."),
            &Camera::grace)
            .when(collides),

        field<Camera>(angle("lens.fov", "FOV", fovRange, "The field of view. A rail's FOV keys take its place."),
                      &Camera::lens, &Lens::fov),
        field<Camera>(choice("lens.fovAxis", "FOV axis", {{"vertical", "Vertical"}, {"horizontal", "Horizontal"}},
                             "Which angle the FOV is, and so which is kept when the aspect changes."),
                      &Camera::lens, &Lens::fovAxis),
        focalLength(),
        field<Camera>(choice("lens.sensor", "Sensor",
                             {{"fullFrame", "Full frame, 36 × 24"},
                              {"super35", "Super 35, 24.89 × 18.66"},
                              {"microFourThirds", "Micro Four Thirds, 17.3 × 13"},
                              {"super16", "Super 16, 12.52 × 7.41"},
                              {"imax", "IMAX, 70.41 × 52.63"}},
                             "What the focal length is measured against, in millimetres. It does not change the FOV."),
                      &Camera::sensor),
        field<Camera>(flag("lens.keepSize", "Keep size",
                           "A dolly zoom: the subject stays the size that it is in the first frame."),
                      &Camera::keepSize)
            .when([](const Camera& camera) { return !camera.subject.empty() || camera.keepSize; }),
        field<Camera>(
            angle("lens.widestFov", "Widest FOV", fovRange, "How far a dolly zoom or a group may open the lens."),
            &Camera::lens, &Lens::widestFov)
            .when([](const Camera& camera) { return camera.zoomsItself(); }),
        field<Camera>(metres("lens.near", "Near", {0.0001, 1e6}, "Nothing nearer is drawn."), &Camera::lens,
                      &Lens::nearPlane),
        field<Camera>({.key = "lens.far",
                       .label = "Far",
                       .unit = "m",
                       .range = {0.001, 1e8},
                       .step = 1,
                       .help = "Nothing further is drawn."},
                      &Camera::lens, &Lens::farPlane),
        field<Camera>(angle("lens.roll", "Roll", anyAngle,
                            "Positive tips the top to the left. A rail's roll keys take its place."),
                      &Camera::lens, &Lens::roll),

        field<Camera>(metres("fade.distance", "Distance", {0, 1000},
                             "Surfaces and the subject dissolve when they are nearer than this. 0 is off."),
                      &Camera::fade, &Fade::distance),
        field<Camera>(
            flag("fade.occluders", "Occluders", "Fades whole objects that stand between the camera and the subject."),
            &Camera::fade, &Fade::occluders)
            .when([](const Camera& camera) { return !camera.subject.empty(); }),
        field<Camera>(portion("fade.opacity", "Opacity", "How much is left of a faded occluder."), &Camera::fade,
                      &Fade::opacity)
            .when(fadesOccluders),
        field<Camera>(moment("fade.seconds", "Time", "How long an occluder takes to fade out, and in again."),
                      &Camera::fade, &Fade::seconds)
            .when(fadesOccluders),

        field<Camera>(choice("shake.preset", "Style",
                             {{"none", "None"},
                              {"steady", "Steady hands"},
                              {"handheld", "Hand-held"},
                              {"walking", "Walking"},
                              {"rough", "Rough ride"}},
                             "Turns the camera a little, the same way at any frame rate."),
                      &Camera::shake, &Shake::preset),
        field<Camera>(
            {.key = "shake.strength", .label = "Strength", .range = {0, 20}, .help = "Multiplies the style's angles."},
            &Camera::shake, &Shake::strength)
            .when(shakes),
        field<Camera>({.key = "shake.seed",
                       .label = "Seed",
                       .type = FieldType::Whole,
                       .range = {0, 1e6},
                       .step = 0.1,
                       .help = "Another number gives another wobble."},
                      &Camera::shake, &Shake::seed)
            .when(shakes),
    });
    return fields;
}

} // namespace railwright
