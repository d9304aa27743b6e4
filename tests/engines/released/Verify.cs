using System;
using System.IO;
using System.Web.Script.Serialization;
using Railwright;

static class Verify {
    static string Verdict(string text) {
        try {
            var data = new JavaScriptSerializer { MaxJsonLength = int.MaxValue }.Deserialize<ExportData>(text);
            return Export.Load(data).Verify("gltf").Count > 0 ? "reported" : "plays";
        } catch (FormatException error) {
            return error.Message.StartsWith("The export is version 2, newer") ? "too new" : "reported";
        }
    }

    static void Main() {
        for (int index = 0; File.Exists($"{index}.json"); index++)
            Console.WriteLine(index + " " + Verdict(File.ReadAllText($"{index}.json")));
    }
}
