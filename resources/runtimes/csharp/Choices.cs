using System;

namespace Railwright {

static class Choices {
    /// Returns the member of an enum that an export names. Throws FormatException if there is none.
    public static T Parse<T>(string key, string name) {
        foreach (T choice in Enum.GetValues(typeof(T)))
            if (string.Equals(choice.ToString(), name, StringComparison.OrdinalIgnoreCase))
                return choice;
        throw new FormatException($"This runtime has no {key} called \"{name}\". Update it.");
    }
}

}
