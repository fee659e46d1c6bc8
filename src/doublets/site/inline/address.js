// Some hosts turn folder/index.html into /folder, or page.html into /page/. Either would break the page's
// relative addresses, so this runs before the first of them. It also marks what the page will show, so that nothing jumps.
{
  const { pathname, search, hash } = location;
  const page = document.currentScript?.dataset.page;
  const { classList } = document.documentElement;
  classList.toggle("embedded", /[#&]embed=1(&|$)/.test(hash));
  classList.toggle("asked", /[#&](from|game|date|embed)=[^&]/.test(hash));
  const isBareFolder = page === "index" && !/(\/|\/index|\.html?)$/.test(pathname);
  const isFalseFolder = page !== "index" && pathname.endsWith(`/${page}/`);
  if (isBareFolder) history.replaceState(null, "", pathname + "/" + search + hash);
  if (isFalseFolder) history.replaceState(null, "", pathname.slice(0, -1) + search + hash);
}
