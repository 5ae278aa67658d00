-- Shuffles the cards when they first reach the table, and not when a game in progress is loaded.

function onLoad(state)
  if state ~= "shuffled" then
    Wait.condition(
      function() self.shuffle() end,
      function() return not self.spawning end
    )
  end
end

function onSave()
  return "shuffled"
end
