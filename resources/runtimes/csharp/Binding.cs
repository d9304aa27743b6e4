using System;
using System.Reflection;

namespace Railwright {

/// Makes one of a camera's numbers follow a curve.
sealed class Binding {
    public const int MostInCamera = 16;

    public readonly BindingData data;
    public readonly bool followsPitch, followsSpeed;
    readonly CameraSettings settings;
    /// The setting's range in the project's space, and what converts it to the engine's units.
    readonly double least, most, scale;
    /// The value that the setting has without the binding.
    double own;

    /// Throws FormatException if this runtime cannot play the binding.
    public Binding(BindingData data, CameraSettings settings, double unit) {
        this.data = data;
        this.settings = settings;
        followsPitch = data.input == "pitch";
        followsSpeed = data.input == "speed";
        string[] path = (data.setting ?? "").Split('.');
        object group = path.Length == 2 ? typeof(CameraSettings).GetField(path[0])?.GetValue(settings) : null;
        FieldInfo field = group?.GetType().GetField(path[1]);
        object exported = field?.GetValue(group);
        if (field == null || !settings.Set(data.setting, double.MinValue))
            throw new FormatException($"This runtime cannot bind \"{data.setting}\". Update it.");
        if (!(data.curve?.Length > 0))
            throw new FormatException($"The binding of \"{data.setting}\" has no curve. Export it again.");

        // Only CameraSettings.Set knows a setting's range and whether it is a length, so its answers are measured.
        least = (double)field.GetValue(group);
        settings.Set(data.setting, double.MaxValue);
        most = (double)field.GetValue(group);
        settings.Set(data.setting, most / 2);
        scale = (double)field.GetValue(group) == most / 2 ? 1 : unit;
        field.SetValue(group, exported);
        own = (double)exported;
    }

    public double GoalFor(double input) => Maths.Clamp(Maths.ValueAt(data.curve, input), least, most);

    /// Gives the setting a value in the project's space, until the next such call.
    public void Override(double value) { settings.Set(data.setting, value * scale); }

    public void Restore() { Override(own); }

    /// Notes a value that the game has given the setting, in the engine's units.
    public void NoteOwn(double value) { own = value / scale; }
}

/// What a camera remembers of one of its bindings.
struct BoundValue {
    string setting;
    double goal, value;

    /// Returns the setting's value after a frame. A binding's first frame has no damping.
    public double Step(Binding binding, double input, bool started, double seconds) {
        double before = goal, lag = started && setting == binding.data.setting ? binding.data.damping : 0;
        setting = binding.data.setting;
        goal = binding.GoalFor(input);
        return value = Spring.LagBehind(value, before, goal, lag, seconds);
    }
}

}
