#include<iostream>
#include<math.h>
#include<stdlib.h>
using namespace std;

char str[9][9];
int n,m,t,wall;
int s1,s2,e1,e2;
bool escape;
int dir[4][2]={{0,-1},{0,1},{1,0},{-1,0}};

void Dfs(int x,int y,int c)
{
 int i,temp;
 if(x>n||y>m||x<=0||y<=0) return;
 if(c==t&&x==e1&&y==e2) escape=1;
 if(escape) return;
 temp=(t-c)-abs(x-e1)-abs(y-e1);
 if(temp<0||temp&1) return;
 for(i=0;i<4;i++)
 {
  if(str[x+dir[i][0]][y+dir[i][1]]!='X')
  {
   str[x+dir[i][0]][y+dir[i][1]]='X';
   Dfs(x+dir[i][0],y+dir[i][1],c+1);
   str[x+dir[i][0]][y+dir[i][1]]='.';
  }
 }
}

int main()
{
 int i,j;
 while(cin>>n>>m>>t)
 {
  if(n==0&&m==0&&t==0) break;
  for(i=1;i<=n;i++)
   for(j=1;j<=m;j++)
   {
    cin>>str[i][j];
    if(str[i][j]=='S') { s1=i; s2=j; }
    else if(str[i][j]=='D') { e1=i; e2=j; }
    else if(str[i][j]=='X') wall++;
   }
  if(n*m-wall<=t)   //可走的格子不够
  {
   cout<<"NO"<<endl;
   continue;
  }
  escape=0;
  str[s1][s2]='X';
  Dfs(s1,s2,1);
  if(escape) cout<<"YES"<<endl;
  else cout<<"NO"<<endl;
 }
 return 0;
}
