namespace CodeCharter.Requirements
{
    /// <summary>This type or member exists because of the requirement.</summary>
    [System.AttributeUsage(System.AttributeTargets.All, AllowMultiple = true, Inherited = false)]
    public sealed class SatisfiesAttribute : System.Attribute
    {
        /// <summary>Takes the id as a *.req.md file has it.</summary>
        public SatisfiesAttribute(string requirementId)
        {
            RequirementId = requirementId;
        }

        /// <summary>The id.</summary>
        public string RequirementId { get; }
    }

    /// <summary>This test is evidence for the criterion.</summary>
    [System.AttributeUsage(System.AttributeTargets.Method | System.AttributeTargets.Class, AllowMultiple = true, Inherited = false)]
    public sealed class CoversAttribute : System.Attribute
    {
        /// <summary>Takes the id as a *.req.md file has it.</summary>
        public CoversAttribute(string criterionId)
        {
            CriterionId = criterionId;
        }

        /// <summary>The id.</summary>
        public string CriterionId { get; }
    }
}
