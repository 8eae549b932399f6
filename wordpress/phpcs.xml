<?xml version="1.0"?>
<ruleset name="Generala">
  <file>.</file>
  <arg name="extensions" value="php"/>
  <rule ref="PSR12"/>
  <!-- A text for translators cannot be split over lines. -->
  <rule ref="Generic.Files.LineLength">
    <properties>
      <property name="lineLimit" value="150"/>
    </properties>
  </rule>
  <!-- The main file both names its place and adds the hooks. -->
  <rule ref="PSR1.Files.SideEffects">
    <exclude-pattern>*/generala.php</exclude-pattern>
  </rule>
</ruleset>
