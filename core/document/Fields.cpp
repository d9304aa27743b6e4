// The field table: every setting that a project can hold. The camera's are in CameraFields.cpp.

#include "core/document/FieldBinding.h"

namespace railwright {

namespace {

using namespace table;

template <class Table>
std::vector<Choice> choicesFrom(const Table& table) {
    std::vector<Choice> choices;
    choices.reserve(table.size());
    for (const auto& row : table)
        choices.push_back({row.key, row.label});
    return choices;
}

FieldOf<Settings> limit(const Field& description, double CheckSettings::* member) {
    return field<Settings>(description, &Settings::check, member);
}

bool stands(const Subject& subject) {
    return subject.rail.empty();
}

} // namespace

template <>
const std::vector<FieldOf<Settings>>& fieldsOf() {
    static const std::vector fields{
        field<Settings>({.key = "fps",
                         .label = "Frame rate",
                         .unit = "fps",
                         .range = {1, 1000},
                         .step = 0.1,
                         .help = "How many frames a second are previewed and exported."},
                        &Settings::fps),
        field<Settings>(
            {.key = "aspect",
             .label = "Aspect",
             .type = FieldType::Aspect,
             .range = {0.05, 20},
             .choices = {{"4:3", "4:3"}, {"16:9", "16:9"}, {"21:9", "21:9"}, {"1:1", "1:1"}, {"9:16", "9:16"}},
             .help = "The picture's width to its height, from the list or typed, like 3:2 or 2.39."},
            &Settings::aspect),
        field<Settings>({.key = "otherAspects",
                         .label = "Also ships in",
                         .type = FieldType::Aspect,
                         .range = {0.05, 20},
                         .list = true,
                         .help = "Other aspects, parted by spaces, like 21:9 9:16. The camera view can outline them, "
                                 "and collision leaves room for them."},
                        &Settings::otherAspects),
        limit(metres("check.clearance", "Clearance", {0, 100},
                     "How far repair keeps the eye from the level, wherever there is room."),
              &CheckSettings::clearance),
        limit(
            seconds("check.grace", "Grace", "How long a subject may be hidden or off screen before that is a finding."),
            &CheckSettings::grace),
        limit({.key = "check.visible",
               .label = "Visible",
               .range = {0.01, 1},
               .step = 0.002,
               .help = "A subject is hidden when less than this share of its body in the picture can be seen."},
              &CheckSettings::visible),
        limit({.key = "check.turnRate",
               .label = "Turn rate",
               .unit = "°/s",
               .range = {1, 1e6},
               .step = 0.5,
               .help = "The fastest that a camera should turn."},
              &CheckSettings::turnRate),
        limit({.key = "check.jerk",
               .label = "Jerk",
               .unit = "m/s³",
               .range = {0.1, 1e9},
               .step = 0.5,
               .help = "The fastest that its acceleration should change. Stopping dead from 1 m/s makes about 100."},
              &CheckSettings::jerk),
        limit(angle("check.fov", "Widest FOV", {1, 180},
                    "The widest horizontal FOV. Past about 120°, the span of two eyes, the edges look fish-eyed."),
              &CheckSettings::fov),
        limit(
            angle(
                "check.cutAngle", "Cut angle", {0, 180},
                "A cut is a jump cut if it moves round what it shows by less than this, and hardly changes its size."),
            &CheckSettings::cutAngle),
        limit({.key = "check.cutSize",
               .label = "Cut size",
               .range = {1, 100},
               .help = "How many times larger or smaller a cut must make what it shows, if it hardly moves round it."},
              &CheckSettings::cutSize),
        field<Settings>(choice("export.engine", "Engine", choicesFrom(enginePresets),
                               "Whose axes and unit the JSON is in. A glTF file is always in glTF's."),
                        &Settings::exporting, &ExportSettings::engine),
        field<Settings>(
            {.key = "export.path", .label = "File", .type = FieldType::Path, .help = "Where Ctrl+E exports to."},
            &Settings::exporting, &ExportSettings::path),
        field<Settings>({.key = "export.rails",
                         .label = "Rails",
                         .type = FieldType::Reference,
                         .list = true,
                         .unset = "all",
                         .help = "With none ticked, every rail. A rail that an exported camera rides always goes."},
                        &Settings::exporting, &ExportSettings::rails),
        field<Settings>({.key = "export.takes",
                         .label = "Takes",
                         .type = FieldType::Reference,
                         .refersTo = Kind::Sequence,
                         .list = true,
                         .unset = "all",
                         .help = "With none ticked, every camera and sequence."},
                        &Settings::exporting, &ExportSettings::takes),
        field<Settings>(flag("export.frames", "Baked frames",
                             "Without them the file is small, and holds only rails and rigs for the game to run live."),
                        &Settings::exporting, &ExportSettings::frames),
        field<Settings>(choice("export.runtime", "Runtime",
                               {{"none", "None"},
                                {"cpp", "C++ headers"},
                                {"csharp", "C#, with a Unity component"},
                                {"gdscript", "GDScript, with a node"},
                                {"javascript", "JavaScript module"},
                                {"blender", "Blender script"}},
                               "The editor writes it beside the export, in a folder called railwright."),
                        &Settings::exporting, &ExportSettings::runtime),
    };
    return fields;
}

template <>
const std::vector<FieldOf<Level>>& fieldsOf() {
    static const auto fields = thing<Level>({
        field<Level>({.key = "path",
                      .label = "File",
                      .type = FieldType::Path,
                      .required = true,
                      .help = "A glTF, GLB, OBJ or FBX file. It is read again whenever it changes."},
                     &Level::path),
        field<Level>({.key = "scale",
                      .label = "Scale",
                      .range = {1e-6, 1e6},
                      .step = 0.002,
                      .help = "Applied after the file's own unit. 0.01 suits an OBJ in centimetres."},
                     &Level::scale),
        field<Level>(choice("up", "Up axis", {{"y", "Y"}, {"z", "Z"}},
                            "Applied after the file's own axes. Choose Z if the level lies on its side."),
                     &Level::up),
        field<Level>(place("position", "Position", "Where the level's origin stands in the game."), &Level::position),
        field<Level>(angle("yaw", "Yaw", anyAngle, "Turns the level about its origin."), &Level::yaw),
    });
    return fields;
}

template <>
const std::vector<FieldOf<Prop>>& fieldsOf() {
    static const auto fields = thing<Prop>({
        field<Prop>(choice("shape", "Shape", {{"box", "Box"}}, "The prop's form."), &Prop::shape),
        field<Prop>(required(place("position", "Position", "The centre of the prop.")), &Prop::position),
        field<Prop>({.key = "size",
                     .label = "Size",
                     .type = FieldType::Vector,
                     .unit = "m",
                     .range = {0.0001, 100000},
                     .required = true,
                     .help = "Width, height and depth, before yaw."},
                    &Prop::size),
        field<Prop>(angle("yaw", "Yaw", anyAngle, "Turns the prop about its centre."), &Prop::yaw),
        field<Prop>({.key = "colour", .label = "Colour", .type = FieldType::Colour, .help = "How it is drawn."},
                    &Prop::colour),
    });
    return fields;
}

template <>
const std::vector<FieldOf<Rail>>& fieldsOf() {
    static const auto fields = thing<Rail>({
        field<Rail>(flag("closed", "Closed", "Joins the last point to the first, and goes round again."),
                    &Rail::closed),
        field<Rail>(choice("curve", "Curve",
                           {{"centripetal", "Centripetal"}, {"uniform", "Uniform"}, {"chordal", "Chordal"}},
                           "Centripetal never loops or doubles back between points. Uniform is the textbook curve, "
                           "for evenly spaced points. Chordal swings wider."),
                    &Rail::curve),
        field<Rail>(choice("ends", "Ends", {{"through", "Through the end points"}, {"guides", "End points only steer"}},
                           "Whether the rail reaches its first and last points."),
                    &Rail::ends)
            .when([](const Rail& rail) { return !rail.closed; }),
        field<Rail>(duration("How long the ride takes. Left empty, it goes at 4 m/s."), &Rail::duration),
        field<Rail>(choice("pace", "Pace", {{"distance", "Constant speed"}, {"segment", "Equal time per segment"}},
                           "How the time is shared out. Ticks on the rail are an equal time apart."),
                    &Rail::pace),
        field<Rail>(
            choice(
                "ease", "Ease",
                {{"none", "None"}, {"in", "Start at rest"}, {"out", "End at rest"}, {"inOut", "Start and end at rest"}},
                "Whether the ride speeds up from rest and slows to it."),
            &Rail::ease),
    });
    return fields;
}

template <>
const std::vector<FieldOf<Point>>& fieldsOf() {
    static const std::vector fields{
        field<Point>(required(place("position", "Position", "Where the rail passes.")), &Point::position),
        field<Point>(
            optional("any time", seconds("time", "Time", "Be here at this second. It never changes the rail's shape.")),
            &Point::time),
        field<Point>(seconds("hold", "Hold", "Stay here this long."), &Point::hold),
        field<Point>(optional("no key", angle("fov", "FOV", fovRange, "The FOV here, in place of the lens's."),
                              runtime::Lens().fov),
                     &Point::fov),
        field<Point>(
            optional("no key", angle("yaw", "Yaw", anyAngle,
                                     "Where a camera aimed by keys faces: 0 is along -Z, and positive turns left.")),
            &Point::yaw),
        field<Point>(turns("yawTurns", "Yaw turns"), &Point::yawTurns).when([](const Point& point) {
            return point.yaw.has_value();
        }),
        field<Point>(optional("no key", angle("pitch", "Pitch", anyAngle, "How far a camera aimed by keys looks up.")),
                     &Point::pitch),
        field<Point>(
            optional("no key", angle("roll", "Roll", anyAngle,
                                     "The roll here, in place of the lens's. Positive tips the top to the left.")),
            &Point::roll),
        field<Point>(turns("rollTurns", "Roll turns"), &Point::rollTurns).when([](const Point& point) {
            return point.roll.has_value();
        }),
        field<Point>(flag("pinned", "Pinned", "Repair, Smooth, Space Evenly and Simplify leave it where it is."),
                     &Point::pinned),
        field<Point>(note(), &Point::note),
    };
    return fields;
}

template <>
const std::vector<FieldOf<Subject>>& fieldsOf() {
    static const auto fields = thing<Subject>({
        field<Subject>(reference("rail", "Walks", Kind::Rail, "The rail that its feet follow. With none, it stands."),
                       &Subject::rail),
        field<Subject>(choice("facing", "Faces", {{"path", "Along the rail"}, {"keys", "By the points' yaw keys"}},
                              "Keys let it back up and turn on the spot, as in a recorded run."),
                       &Subject::facing)
            .when([](const Subject& subject) { return !stands(subject); }),
        field<Subject>(place("position", "Position", "Where its feet are."), &Subject::position).when(stands),
        field<Subject>(angle("yaw", "Yaw", anyAngle, "0 faces -Z, and positive turns left."), &Subject::yaw)
            .when(stands),
        field<Subject>(metres("height", "Height", {0.01, 1000}, "From its feet to the top of its head."),
                       &Subject::height),
        field<Subject>(metres("aimHeight", "Aim height", {-1000, 1000}, "How far above its feet cameras look."),
                       &Subject::aimHeight),
    });
    return fields;
}

template <>
const std::vector<FieldOf<Sequence>>& fieldsOf() {
    static const auto fields = thing<Sequence>({});
    return fields;
}

template <>
const std::vector<FieldOf<Shot>>& fieldsOf() {
    static const std::vector fields{
        field<Shot>(required(reference("camera", "Camera", Kind::Camera, "The camera that it shows.")), &Shot::camera),
        field<Shot>({.key = "duration",
                     .label = "Duration",
                     .unit = "s",
                     .range = {0.001, 86400},
                     .required = true,
                     .help = "How long it is on screen, its blend included."},
                    &Shot::duration),
        field<Shot>(seconds("start", "Start", "How far into its rail the camera is when the shot begins."),
                    &Shot::start),
        field<Shot>(seconds("blend", "Blend", "How long it takes to come in from the shot before. 0 is a cut."),
                    &Shot::blend),
        field<Shot>(note(), &Shot::note),
    };
    return fields;
}

template <>
const std::vector<FieldOf<Event>>& fieldsOf() {
    static const std::vector fields{
        field<Event>({.key = "name",
                      .label = "Name",
                      .type = FieldType::Text,
                      .required = true,
                      .help = "What the game knows it by. Several events may share one."},
                     &Event::name),
        field<Event>(required(seconds("time", "Time", "Seconds into the sequence.")), &Event::time),
        field<Event>(note(), &Event::note),
    };
    return fields;
}

template <>
const std::vector<FieldOf<Waiver>>& fieldsOf() {
    static const std::vector fields{
        field<Waiver>(required(reference("take", "Take", Kind::Sequence, "The camera or sequence.")), &Waiver::take),
        field<Waiver>(required(choice("rule", "Rule", choicesFrom(ruleNames), "The kind of finding that is meant.")),
                      &Waiver::rule),
        field<Waiver>(seconds("start", "From", "A finding is waived if it lies wholly between these two times."),
                      &Waiver::start),
        field<Waiver>(optional("the end",
                               seconds("end", "To", "A finding is waived if it lies wholly between these two times."),
                               5),
                      &Waiver::end),
        field<Waiver>(note(), &Waiver::note),
    };
    return fields;
}

} // namespace railwright
